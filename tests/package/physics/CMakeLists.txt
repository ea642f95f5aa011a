# Two games that bring their own physics, and take the adapter from an installed camrig.
cmake_minimum_required(VERSION 3.21)
project(game C CXX)

find_package(camrig REQUIRED)
find_package(Bullet REQUIRED)

add_executable(with_bullet with_bullet.cpp)
target_include_directories(with_bullet PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(with_bullet PRIVATE camrig::camrig camrig::bullet ${BULLET_LIBRARIES})

add_executable(with_chipmunk with_chipmunk.c)
target_link_libraries(with_chipmunk PRIVATE camrig::camrig camrig::chipmunk chipmunk)
